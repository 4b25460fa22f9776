/** Perception on a server: start, ticks, recovery and stop. */
package io.github.Sorcery_Dynasties.aperioculos.server;
