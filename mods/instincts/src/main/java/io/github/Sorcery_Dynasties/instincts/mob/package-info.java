/** Carries perception into decisions, and decisions into the game's mobs. */
package io.github.Sorcery_Dynasties.instincts.mob;
