/** Public, under the predecessor's name. */
package io.github.Sorcery_Dynasties.aperioculos.attributes;
