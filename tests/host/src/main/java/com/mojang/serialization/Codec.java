package com.mojang.serialization;

public interface Codec<A> {}
