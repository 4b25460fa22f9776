/** What computes one level's perception, and the engine's way of doing so. */
package io.github.Sorcery_Dynasties.aperioculos.level;
