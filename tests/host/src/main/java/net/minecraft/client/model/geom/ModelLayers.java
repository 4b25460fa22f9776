package net.minecraft.client.model.geom;

import aperioculos.host.Srg;

public class ModelLayers {
  @Srg("f_171166_")
  public static final ModelLayerLocation PLAYER_SLIM = null;

  @Srg("f_171167_")
  public static final ModelLayerLocation PLAYER_SLIM_INNER_ARMOR = null;

  @Srg("f_171168_")
  public static final ModelLayerLocation PLAYER_SLIM_OUTER_ARMOR = null;
}
