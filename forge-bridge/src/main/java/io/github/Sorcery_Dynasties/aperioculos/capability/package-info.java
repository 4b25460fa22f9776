/** What is saved with an entity. The hearing classes are public, under the predecessor's names. */
package io.github.Sorcery_Dynasties.aperioculos.capability;
