package net.minecraft.client.model;

import net.minecraft.world.entity.Entity;

public abstract class EntityModel<T extends Entity> {
  protected EntityModel() {}
}
