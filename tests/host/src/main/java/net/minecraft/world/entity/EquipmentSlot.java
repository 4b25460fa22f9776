package net.minecraft.world.entity;

public enum EquipmentSlot {
  MAINHAND,
  OFFHAND,
  FEET,
  LEGS,
  CHEST,
  HEAD
}
