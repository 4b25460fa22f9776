/** What other mods may call. Everything here keeps working in later versions. */
package io.github.Sorcery_Dynasties.aperioculos.api;
