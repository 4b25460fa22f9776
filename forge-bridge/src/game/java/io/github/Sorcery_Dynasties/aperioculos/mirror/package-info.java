/** Feeds the engine's copy of the blocks. Nothing here ever loads a chunk. */
package io.github.Sorcery_Dynasties.aperioculos.mirror;
