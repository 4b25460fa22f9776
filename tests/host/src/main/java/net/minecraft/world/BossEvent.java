package net.minecraft.world;

import aperioculos.host.Srg;
import java.util.UUID;
import net.minecraft.network.chat.Component;

public abstract class BossEvent {
  private Component name;
  private BossBarColor colour;
  private float progress = 1;

  public BossEvent(UUID id, Component name, BossBarColor colour, BossBarOverlay overlay) {
    this.name = name;
    this.colour = colour;
  }

  @Srg("m_18861_")
  public Component getName() {
    return name;
  }

  @Srg("m_6456_")
  public void setName(Component name) {
    this.name = name;
  }

  @Srg("m_18862_")
  public BossBarColor getColor() {
    return colour;
  }

  @Srg("m_6451_")
  public void setColor(BossBarColor colour) {
    this.colour = colour;
  }

  @Srg("m_142717_")
  public float getProgress() {
    return progress;
  }

  @Srg("m_142711_")
  public void setProgress(float progress) {
    this.progress = progress;
  }

  public enum BossBarColor {
    PINK,
    BLUE,
    RED,
    GREEN,
    YELLOW,
    PURPLE,
    WHITE
  }

  public enum BossBarOverlay {
    PROGRESS
  }
}
