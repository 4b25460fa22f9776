package aperioculos.gradle;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.List;

/** The class files on a class path, safe to read while other tasks read the same jars. */
final class ClassFiles implements Closeable {
  private final URLClassLoader finder;

  ClassFiles(Iterable<File> classpath) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (File file : classpath) {
      urls.add(file.toURI().toURL());
    }
    finder = new URLClassLoader(urls.toArray(URL[]::new), null);
  }

  /** Opens the class of this internal name, or returns null if the class path has none. */
  InputStream open(String name) throws IOException {
    URL url = finder.getResource(name + ".class");
    if (url == null) {
      return null;
    }
    URLConnection connection = url.openConnection();
    // A cached jar is shared by the whole JVM, and the first task to finish would close it.
    connection.setUseCaches(false);
    return connection.getInputStream();
  }

  @Override
  public void close() throws IOException {
    finder.close();
  }
}
