/** The way to the Rust engine: native methods, records and buffers. */
package io.github.Sorcery_Dynasties.aperioculos.engine;
