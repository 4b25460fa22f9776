package io.github.Sorcery_Dynasties.aperioculos.game;

import net.minecraft.world.entity.LivingEntity;

/** A mob, and what it knows of some target. */
public record ObserverMemory(LivingEntity observer, Memory memory) {}
