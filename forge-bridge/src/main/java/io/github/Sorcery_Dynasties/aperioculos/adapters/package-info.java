/** Turns other mods' shots and voices into noises. None of those mods is needed to run. */
package io.github.Sorcery_Dynasties.aperioculos.adapters;
