package net.minecraft.advancements.critereon;

public class DeserializationContext {
  private DeserializationContext() {}
}
