package net.minecraftforge.fml.event;

public interface IModBusEvent {}
