package net.minecraft.world.item;

public class AxeItem extends DiggerItem {
  AxeItem() {}
}
