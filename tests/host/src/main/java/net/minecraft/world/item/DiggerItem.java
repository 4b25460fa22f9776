package net.minecraft.world.item;

public class DiggerItem extends Item {
  DiggerItem() {}
}
