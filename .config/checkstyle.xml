<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to the formatter; these rules are about names, size and traps. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength">
    <property name="max" value="350"/>
    <property name="fileExtensions" value="java"/>
  </module>
  <module name="UniqueProperties"/>
  <module name="JavadocPackage"/>
  <module name="SuppressionSingleFilter">
    <property name="checks" value="JavadocPackage|MissingJavadocType"/>
    <property name="files" value="[\\/]src[\\/](test|bench|dist)[\\/]"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="TypeName">
      <property name="format" value="^(?!.*(Manager|Helper|Utils?)$)[A-Z][a-zA-Z0-9]*$"/>
    </module>
    <module name="ConstantName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="MissingJavadocType"/>
    <module name="MethodLength">
      <property name="max" value="60"/>
    </module>
    <module name="CyclomaticComplexity">
      <property name="max" value="14"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
    <module name="NestedIfDepth">
      <property name="max" value="2"/>
    </module>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="FinalClass"/>
    <module name="InnerAssignment"/>
    <module name="ModifierOrder"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="OneTopLevelClass"/>
    <module name="RedundantModifier"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="TodoComment">
      <property name="format" value="TODO|FIXME"/>
    </module>
  </module>
</module>
