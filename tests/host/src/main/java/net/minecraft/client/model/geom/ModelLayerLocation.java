package net.minecraft.client.model.geom;

public final class ModelLayerLocation {
  private ModelLayerLocation() {}
}
