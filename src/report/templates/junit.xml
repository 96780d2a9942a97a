<?xml version="1.0" encoding="UTF-8"?>
{% macro count(outcome) %}${cases | selectattr("outcome", "eq", outcome) | list | length}{% endmacro %}
{% set counts %}tests="${cases | length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"{% endset %}
<testsuites name="bitbeat" ${counts}>
  <testsuite name="${design}" ${counts}>
{% for case in cases %}
    <testcase classname="${design}" name="${case.name}">
{% if case.outcome == "skipped" %}
      <skipped message="the design did not run"/>
{% elif case.outcome != "passed" %}
      <${case.outcome} type="${case.code}" message="${case.lines[0]}">${case.lines | join("\n")}</${case.outcome}>
{% endif %}
    </testcase>
{% endfor %}
    <system-out>${others | join("\n")}</system-out>
  </testsuite>
</testsuites>
