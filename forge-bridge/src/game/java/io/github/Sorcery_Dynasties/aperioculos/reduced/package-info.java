/**
 * Classic sight and hearing in plain Java, for machines where the engine cannot run. This is the
 * only second copy of any rule, and a differential test holds it to the engine's answers.
 */
package io.github.Sorcery_Dynasties.aperioculos.reduced;
