/** What a mob does next, and what the meter says. It knows no class of the game. */
package io.github.Sorcery_Dynasties.instincts.decision;
