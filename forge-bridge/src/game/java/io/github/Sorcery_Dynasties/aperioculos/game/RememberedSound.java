package io.github.Sorcery_Dynasties.aperioculos.game;

import java.util.UUID;
import javax.annotation.Nullable;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.phys.Vec3;

/** One of the latest sounds that a mob has heard. {@code age} is in ticks. */
public record RememberedSound(
    ResourceLocation id,
    Vec3 position,
    @Nullable UUID cause,
    double range,
    double loudness,
    int age) {}
