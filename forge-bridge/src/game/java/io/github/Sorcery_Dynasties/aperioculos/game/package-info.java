/** What the rest of the bridge needs of the game and the mod loader. */
package io.github.Sorcery_Dynasties.aperioculos.game;
