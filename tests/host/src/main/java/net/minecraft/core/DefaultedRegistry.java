package net.minecraft.core;

/** Answers with its default entry where another registry answers null. */
public interface DefaultedRegistry<T> extends Registry<T> {}
