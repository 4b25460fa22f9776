/** The advancement triggers. */
package io.github.Sorcery_Dynasties.aperioculos.advancement;
