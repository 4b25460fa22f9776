/** The hooks in Forge's own classes. */
package io.github.Sorcery_Dynasties.aperioculos.mixin.forge;
