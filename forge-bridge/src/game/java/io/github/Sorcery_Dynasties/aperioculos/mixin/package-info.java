/**
 * The hooks in the game. They only add: none redirects or overwrites, so they get along with other
 * mods' mixins. The build adds each target's production name.
 */
package io.github.Sorcery_Dynasties.aperioculos.mixin;
