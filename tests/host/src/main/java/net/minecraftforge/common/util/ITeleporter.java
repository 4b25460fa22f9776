package net.minecraftforge.common.util;

public interface ITeleporter {}
