package com.mojang.blaze3d.vertex;

public class PoseStack {}
