package aperioculos.host;

/** The host draws nothing. Its stand-ins for the client are only there to be compiled against. */
public final class ClientOnlyException extends UnsupportedOperationException {
  private static final long serialVersionUID = 1L;

  public ClientOnlyException() {
    super("A server has no client classes");
  }
}
