/** Forge's side of the bridge: its events in, ours out, and what only a mod loader knows. */
package io.github.Sorcery_Dynasties.aperioculos.forge;
