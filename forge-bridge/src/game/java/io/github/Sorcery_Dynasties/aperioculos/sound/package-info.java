/** Sounds between their emission and the end of the tick. */
package io.github.Sorcery_Dynasties.aperioculos.sound;
