package net.minecraft.client.renderer.entity;

import aperioculos.host.ClientOnlyException;
import aperioculos.host.Srg;
import net.minecraft.client.model.geom.ModelLayerLocation;
import net.minecraft.client.model.geom.ModelPart;
import net.minecraft.client.resources.model.ModelManager;
import net.minecraft.world.entity.Entity;

public interface EntityRendererProvider<T extends Entity> {
  @Srg("m_174009_")
  EntityRenderer<T> create(Context context);

  class Context {
    private Context() {}

    @Srg("m_174023_")
    public ModelPart bakeLayer(ModelLayerLocation layer) {
      throw new ClientOnlyException();
    }

    @Srg("m_266367_")
    public ModelManager getModelManager() {
      throw new ClientOnlyException();
    }
  }
}
