/** Finds, unpacks and loads the native library. Plain Java: nothing here knows the game. */
package io.github.Sorcery_Dynasties.aperioculos.library;
