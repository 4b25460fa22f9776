/** The bar and the sound that tell a player how well he is hidden. */
package io.github.Sorcery_Dynasties.instincts.meter;
