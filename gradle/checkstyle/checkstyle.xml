<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Likely bugs and dead code. Layout is left to google-java-format. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength"><property name="max" value="700"/></module>
  <!-- The host's Entity can't be split: each member must be declared where the game declares it.
       Short methods keep it a list of declarations, with any behaviour in aperioculos.host. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="FileLength"/>
    <property name="files" value="world.entity.Entity\.java$"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="EntityMethodLength"/>
    <property name="files" value="(?&lt;!world.entity.Entity)\.java$"/>
  </module>
  <module name="TreeWalker">
    <module name="MethodLength">
      <property name="id" value="EntityMethodLength"/>
      <property name="max" value="15"/>
    </module>
    <module name="AvoidStarImport"/>
    <module name="CovariantEquals"/>
    <module name="DefaultComesLast"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="IllegalImport"/>
    <module name="LocalVariableName"/>
    <module name="MethodLength"><property name="max" value="100"/></module>
    <module name="MissingOverride"/>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="NoFinalizer"/>
    <module name="OneTopLevelClass"/>
    <module name="ParameterName"/>
    <module name="RedundantImport"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="TypeName"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="UpperEll"/>
  </module>
</module>
