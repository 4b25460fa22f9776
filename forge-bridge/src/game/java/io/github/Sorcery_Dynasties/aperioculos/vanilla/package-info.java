/** Where perception meets the game's own AI: its line of sight and its search for targets. */
package io.github.Sorcery_Dynasties.aperioculos.vanilla;
