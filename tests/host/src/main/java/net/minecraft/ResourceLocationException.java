package net.minecraft;

public class ResourceLocationException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public ResourceLocationException(String message) {
    super(message);
  }
}
