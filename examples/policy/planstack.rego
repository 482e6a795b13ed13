# conftest test --policy examples/policy report.json
package main

deny contains message if {
	some unit in input.units
	not unit.status in {"changes", "no-changes"}
	message := sprintf("%s could not be read", [unit.name])
}

deny contains message if {
	some unit in input.units
	some change in unit.changes
	change.action == "delete"
	object.get(unit, "cause", "") != "unit-deleted"
	message := sprintf("%s destroys %s, and is not being deleted", [unit.name, change.address])
}
