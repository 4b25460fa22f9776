/**
 * The hooks in the game. They only add: none redirects or overwrites, so they get along with other
 * mods' mixins. There is no refmap, so each names its target both as in development and in
 * production.
 */
package io.github.Sorcery_Dynasties.aperioculos.mixin;
