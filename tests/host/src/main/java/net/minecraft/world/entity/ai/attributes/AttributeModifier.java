package net.minecraft.world.entity.ai.attributes;

import aperioculos.host.Srg;

public class AttributeModifier {
  private final double amount;
  private final Operation operation;

  public AttributeModifier(String name, double amount, Operation operation) {
    this.amount = amount;
    this.operation = operation;
  }

  @Srg("m_22218_")
  public double getAmount() {
    return amount;
  }

  @Srg("m_22217_")
  public Operation getOperation() {
    return operation;
  }

  public enum Operation {
    ADDITION,
    MULTIPLY_BASE,
    MULTIPLY_TOTAL
  }
}
