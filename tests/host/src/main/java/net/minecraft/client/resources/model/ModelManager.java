package net.minecraft.client.resources.model;

public class ModelManager {
  private ModelManager() {}
}
