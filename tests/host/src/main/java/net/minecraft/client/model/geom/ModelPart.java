package net.minecraft.client.model.geom;

import aperioculos.host.ClientOnlyException;
import aperioculos.host.Srg;
import com.mojang.blaze3d.vertex.PoseStack;
import java.util.List;
import java.util.Map;

public final class ModelPart {
  @Srg("f_104201_")
  public float y;

  @Srg("f_104202_")
  public float z;

  @Srg("f_104203_")
  public float xRot;

  @Srg("f_233553_")
  public float xScale;

  @Srg("f_233554_")
  public float yScale;

  @Srg("f_233555_")
  public float zScale;

  public ModelPart(List<Cube> cubes, Map<String, ModelPart> children) {
    throw new ClientOnlyException();
  }

  @Srg("m_104299_")
  public void translateAndRotate(PoseStack poses) {
    throw new ClientOnlyException();
  }

  public static class Cube {
    private Cube() {}
  }
}
