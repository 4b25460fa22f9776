/** Keeps the engine's table of living entities up to date, at the least cost to the game. */
package io.github.Sorcery_Dynasties.aperioculos.bodies;
