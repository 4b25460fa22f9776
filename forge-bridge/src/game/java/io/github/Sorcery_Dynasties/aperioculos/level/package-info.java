/** One level's senses as the engine provides them. */
package io.github.Sorcery_Dynasties.aperioculos.level;
