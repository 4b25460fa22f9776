<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%level %message%n</pattern>
    </encoder>
  </appender>
  <appender name="kept" class="aperioculos.host.launch.Log"/>
  <root level="INFO">
    <appender-ref ref="console"/>
    <appender-ref ref="kept"/>
  </root>
</configuration>
