/** The life of perception on a server: start, settings, ticks, recovery and stop. */
package io.github.Sorcery_Dynasties.aperioculos.server;
