package net.minecraft.util;

import aperioculos.host.Srg;

public class Mth {
  private static final float STEPS_PER_RADIAN = 10430.378f;
  private static final float[] SINES = new float[65536];

  static {
    for (int step = 0; step < SINES.length; step++) {
      SINES[step] = (float) Math.sin(step * Math.PI * 2 / SINES.length);
    }
  }

  @Srg("m_14031_")
  public static float sin(float radians) {
    return SINES[(int) (radians * STEPS_PER_RADIAN) & 0xFFFF];
  }

  @Srg("m_14089_")
  public static float cos(float radians) {
    return SINES[(int) (radians * STEPS_PER_RADIAN + 16384) & 0xFFFF];
  }

  @Srg("m_14107_")
  public static int floor(double value) {
    return (int) Math.floor(value);
  }

  /** NaN passes through, as it does in the game. */
  @Srg("m_14008_")
  public static double clamp(double value, double min, double max) {
    return Math.min(Math.max(value, min), max);
  }

  @Srg("m_14036_")
  public static float clamp(float value, float min, float max) {
    return Math.min(Math.max(value, min), max);
  }

  @Srg("m_14045_")
  public static int clamp(int value, int min, int max) {
    return Math.min(Math.max(value, min), max);
  }
}
