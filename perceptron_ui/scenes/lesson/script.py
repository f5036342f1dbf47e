"""The lesson, as one list. Cut, move or add a slide here; parts.py says what each field does.

tests/ui/test_lesson.py holds each claim against its run.
"""

from perceptron_ui.scenes.lesson.parts import Beat, Chapter, Slide, right, wrong
from perceptron_ui.scenes.wire.figures import Part

SPAM = "/?v=2&data=spam"
TWENTY = "/?v=2"
BY_HAND = [(1, -1, -0.5)]
SORTED: list[Part] = ["points", "rings", "boundary"]
WHOLE: list[Part] = ["points", "rings", "boundary", "w"]
SHADOW: list[Part] = ["boundary", "w", "probe", "product", "shadow"]
# The lesson teaches that z = 0 predicts 1. These pages would otherwise count a tie as a mistake.
WEIGHTS = "/experiments?v=2&labels=01&ties=positive"
PROOF_PAGE = "/proof?v=2&labels=01&ties=positive"
LIFTED = "/xor?v=2&view=feature&ties=positive"
# From this start the two lines end parallel, and no corner ever lies on one.
LAYERS = "/xor?v=2&view=layer&ties=positive&w=1,-1&b=1.5"
PROOF: list[Part] = ["points", "best", "w", "wall", "circle"]
RATES = (1, 0.7, 0.5, 0.3, 0.2, 0.15, 0.1, 0.07, 0.05)
SCORE = "[z] = [w]·[x] + [b] = {w}·{x} + {b} = {z0}"
RINGED = "Wrong points: {wrong0} before, {wrong} now."
CASES = (
    "<table><tr><th>[y]</th><th>[ŷ]</th><th>[y] − [ŷ]</th><th>So</th></tr>"
    "<tr><td>1</td><td>1</td><td>0</td><td>no change</td></tr>"
    "<tr><td>0</td><td>0</td><td>0</td><td>no change</td></tr>"
    "<tr><td>1</td><td>0</td><td>+1</td><td><b>add [x]</b></td></tr>"
    "<tr><td>0</td><td>1</td><td>−1</td><td><b>subtract [x]</b></td></tr></table>"
)

# fmt: off
LESSON = [
    Chapter("Examples", [
        Slide(SPAM, [
            Beat("Can a machine learn what spam is?",
                 "Here are {n} made-up e-mails. Each is placed by how often it has two words: “free” and “meeting”. Blue ones are spam.",
                 ["points"]),
        ]),
        Slide(SPAM, [
            Beat("Can a limit on “free” alone sort them all?",
                 "We could write a rule by hand: too many “free”s, and it is spam.",
                 ["points"], answers=[
                     wrong("Yes", "Look upward: one harmless e-mail says “free” more often than some spam does."),
                     right("No", "Some harmless e-mails say “free” more often than some spam does."),
                 ]),
            Beat("No: wherever the limit is, it makes mistakes",
                 "This one calls everything on the blue side spam. It gets the {wrong} ringed e-mails wrong.",
                 SORTED),
        ]),
        Slide(SPAM, [
            Beat("So let the examples choose the rule",
                 "A perceptron starts with any line, and moves it after each mistake.",
                 SORTED),
            Beat("It finds a line that sorts them all",
                 "That took {T} corrections. Nobody told it what either word means. How does it work?",
                 SORTED, at=-1, glides=True),
        ]),
    ]),
    Chapter("A neuron", [
        Slide(SPAM, poses=BY_HAND, beats=[
            Beat("The idea came from the nerve cell",
                 "In 1943 McCulloch and Pitts pictured one: signals arrive, add up, and make it fire or not.",
                 ["points", "diagram"]),
            Beat("Rosenblatt made it learn",
                 "His perceptron of 1957–58 tuned itself from examples.",
                 ["points", "diagram"]),
        ]),
        Slide(SPAM, poses=BY_HAND, beats=[
            Beat("The input is a list of numbers, [x]",
                 "For an e-mail, [x]₁ counts “free” and [x]₂ counts “meeting”. So [x] is also a point in the picture.",
                 ["points", "diagram", "probe"], probe=(3, 1), lit="x"),
        ]),
        Slide(SPAM, poses=BY_HAND, beats=[
            Beat("Each input has a weight; together they are [w]",
                 "A positive weight speaks for spam, and a negative one against. Here [w] = {w}.",
                 ["points", "diagram", "probe", "weights"], probe=(3, 1)),
            Beat("The bias [b] is a head start, or a handicap",
                 "It counts the same for every e-mail. Here [b] = {b}, so an empty e-mail leans toward harmless.",
                 ["points", "diagram", "probe", "weights", "bias"], probe=(3, 1)),
        ]),
        Slide(SPAM, poses=BY_HAND, beats=[
            Beat("Multiply and add, to get the score [z]",
                 "Each count times its weight, and then the bias: [z] = [w]₁[x]₁ + [w]₂[x]₂ + [b].<br>A score of 0 or more means spam.",
                 ["points", "diagram", "probe", "weights", "bias", "score", "sum"], probe=(3, 1)),
            Beat("Would it call this e-mail spam?",
                 "Work out its score, [z] = [w]₁[x]₁ + [w]₂[x]₂ + [b].",
                 ["diagram", "probe", "weights", "bias"], probe=(1, 3), answers=[
                     wrong("Spam", "“Meeting” has a negative weight, and outweighs “free” here."),
                     right("Not spam", "“Meeting” outweighs “free”, so the score is below 0."),
                 ]),
            Beat("No: its score is below 0",
                 "The answer is written [ŷ], “[y] hat”. It is 1 for spam, and otherwise 0.",
                 ["diagram", "probe", "weights", "bias", "score", "sum", "answer"], probe=(1, 3)),
        ]),
    ]),
    Chapter("The line", [
        Slide(SPAM, poses=BY_HAND, beats=[
            Beat("Where the score is 0, there is a line",
                 "On the blue side [z] is above 0, and the neuron answers 1. On the orange side it answers 0.",
                 ["points", "boundary"], lit="z"),
        ]),
        Slide(TWENTY, poses=[(3, 0, 0), (2, 2, 0), (0, 3, 0), (-2, 2, 0)], beats=[
            Beat("Draw [w] as an arrow: it points to the blue side",
                 "Forget the e-mails, and take [w] = {w}. The arrow goes [w]₁ across and [w]₂ up. It always stands at right angles to the line.",
                 ["boundary", "w"], lit="w"),
            Beat("Turn [w], and the line turns with it",
                 "Now [w] = {w}.",
                 ["boundary", "w"], at=3, glides=True, lit="w"),
        ]),
        Slide(TWENTY, poses=[(2, 2, 0), (2, 2, 5)], beats=[
            Beat("If [b] grows, what does the line do?",
                 "Every score goes up by the same amount.",
                 ["boundary", "w"], answers=[
                     wrong("It turns", "Only [w] sets its direction, and [w] stays."),
                     right("It backs away", "Higher scores make more of the plane blue."),
                     wrong("It follows [w]", "Higher scores make more of the plane blue, not less."),
                 ]),
            Beat("It backs away from [w], without turning",
                 "With [b] = {b}, more of the plane is blue.",
                 ["boundary", "w"], at=1, glides=True, lit="b"),
        ]),
        Slide(TWENTY, poses=[(3, 1, 0)], beats=[
            Beat("Multiply and add has a short name: [w]·[x]",
                 "Say “[w] dot [x]”. It means [w]₁[x]₁ + [w]₂[x]₂. Here [w] = {w}, and [x] is the purple point.",
                 ["boundary", "w", "probe", "product"], probe=(4, 4)),
            Beat("[w]·[x] says how much [x] points the way [w] does",
                 "Drop [x] straight onto [w]’s direction: the thick band is its shadow. Here it runs with [w], so [w]·[x] is positive.",
                 SHADOW, probe=(4, 4)),
            Beat("At right angles, [w]·[x] is 0",
                 "Now [x] casts no shadow on [w].",
                 SHADOW, probe=(-1, 3)),
            Beat("Pointing away, [w]·[x] is negative",
                 "The shadow falls backward. So the farther a point lies in [w]’s direction, the higher its score [z] = [w]·[x] + [b].",
                 SHADOW, probe=(-4, 1)),
        ]),
    ]),
    Chapter("The rule", [
        Slide(TWENTY, [
            Beat("Each example has a true class, [y]",
                 "Here are {n} new examples, and a poor [w]. Blue is 1 and orange is 0. Where the answer [ŷ] is not [y], the point is ringed: {wrong} of them.",
                 WHOLE),
        ]),
        Slide(TWENTY, [
            Beat("This blue point is wrong. How should [w] turn?",
                 f"{SCORE}<br>A blue point needs 0 or more.",
                 WHOLE, point=-1, answers=[
                     right("Toward [x]", "The more [w] points the way [x] does, the higher [x] scores."),
                     wrong("Away from [x]", "That would lower its score further."),
                 ]),
            Beat("Toward it: add [x] to [w], and 1 to [b]",
                 "[w] = {w0} + {x} = {w}<br>The point’s score rises from {z0} to {z}. Such a step is called an update.",
                 [*WHOLE, "plain"], at=1, is_update=True),
        ]),
        Slide(TWENTY, [
            Beat("This orange point scores too high",
                 f"{SCORE}<br>An orange point needs less than 0.",
                 WHOLE, at=1, point=-1),
            Beat("So turn away: take [x] from [w], and 1 from [b]",
                 "[w] = {w0} − {x} = {w}<br>Its score falls from {z0} to {z}.",
                 [*WHOLE, "plain"], at=2, is_update=True),
        ]),
        Slide(TWENTY, [
            Beat("One formula covers all four cases",
                 f"Add ([y] − [ŷ]) times [x] to [w], and [y] − [ŷ] to [b].</p>{CASES}<p>",
                 WHOLE, at=2),
        ]),
        Slide(f"{TWENTY}&eta=0.25", [
            Beat("The learning rate [η] sets the size of a step",
                 "Back to the first mistake. This time, add only [η][x] to [w], and [η] to [b]. Here [η], “[eta]”, is {eta}.",
                 WHOLE, point=-1),
            Beat("An update helps, but need not cure",
                 "The score rises from {z0} to {z}. The point is still wrong, and its turn will come again.",
                 WHOLE, at=1, is_update=True, lit="η"),
        ]),
        Slide(TWENTY, [
            Beat("That is the whole rule", "Read ← as “becomes”. With [η] = {eta} again, we go on from update {t}.", WHOLE, at=2, rule="each"),
            Beat("A blue mistake turns [w] toward it", RINGED, WHOLE, at=3, is_update=True, rule="update"),
            Beat("An orange mistake turns [w] away", RINGED, WHOLE, at=4, is_update=True, rule="update"),
            Beat("Mending one point can break others", RINGED, WHOLE, at=5, is_update=True, rule="update"),
            Beat("Yet in the end, no point is wrong", "It took {T} updates.", WHOLE, at=-1, glides=True, rule="repeat"),
        ]),
        Slide(f"{TWENTY}&picks=19", [
            Beat("Any mistake will do", "Begin again, and pick this ringed point first.", WHOLE, point=-1),
            Beat("The rule is the same", "It is orange, so [w] turns away from it.", WHOLE, at=1, is_update=True),
            Beat("It ends on another line, just as right",
                 "This time it took {T} updates. The rule finds some line, not the best one.",
                 WHOLE, at=-1, glides=True),
        ]),
    ]),
    Chapter("Iris", [
        Slide("/iris?v=2", [
            Beat("Real data: two species of iris",
                 "Edgar Anderson measured these {n} flowers. Can two lengths tell the species apart?",
                 ["points"]),
        ]),
        Slide("/iris?v=2", [
            Beat("After one pass, how many flowers are wrong?",
                 "A pass through all the points is an [epoch]. The first one makes only {t} updates.",
                 ["points"], at=2, answers=[
                     wrong("None", "A point that was right at its turn can be wrong again later."),
                     wrong("Two", "That counts the updates. Each one moved the line for all the flowers."),
                     right("Half of them", "The last update swung the line past every flower, so all are called blue."),
                 ]),
            Beat("Half: an update moves the line for every point",
                 "The {wrong} outlined flowers are wrong. Their turn in this [epoch] was over when the line swung past them.",
                 WHOLE, at=2),
        ]),
        Slide("/iris?v=2", [
            Beat("So the rule goes round again", "It goes on until an [epoch] brings no mistake.", WHOLE, at=2),
            Beat("After {T} updates, every flower is right", "It learnt from {n} examples, and needed only its mistakes.", WHOLE, at=-1, glides=True),
        ]),
    ]),
    Chapter("[η] and start", [
        Slide(WEIGHTS, [
            Beat("Every [w] is a point in a plane of its own",
                 "Leave out [b]. On the right, each spot is one [w]; those in the green wedge get every point right.",
                 WHOLE),
            Beat("Learning is a walk into the wedge", "Each update is one step, and may overshoot. After {T}, this walk lands inside.", WHOLE, at=-1, glides=True),
        ]),
        Slide(f"{WEIGHTS}&start=zero", rates=RATES[:5], beats=[
            Beat("From a start of zero, does a smaller [η] need more updates?", "",
                 SORTED, at=-1, rate=(0, 0), answers=[
                     wrong("Fewer", "Smaller steps make a smaller [w], but the same mistakes."),
                     right("Just as many", "The whole walk shrinks, and only [w]’s direction decides."),
                     wrong("More", "Smaller steps make a smaller [w], but it points the same way."),
                 ]),
            Beat("No: from zero, [η] only scales the walk", "The same {T} updates, and the same line.", SORTED, at=-1, rate=(0, 4)),
        ]),
        Slide(WEIGHTS, rates=RATES, beats=[
            Beat("From this start, [η] does matter", "Now the steps must undo the start.", SORTED, at=-1, rate=(0, 0)),
            Beat("Small steps from far away make a long walk",
                 "Now it takes {T} updates. Only the ratio of the start to [η] counts.",
                 SORTED, at=-1, rate=(0, 8)),
        ]),
    ]),
    Chapter("Why it stops", [
        Slide(PROOF_PAGE, [
            Beat("Suppose that some line separates the classes",
                 "Still without [b], take the line with the widest empty band around it. Its arrow, cut to length 1, is [w*]: “[w] star”.",
                 ["points", "best", "separator"], lit="w*"),
            Beat("No point is nearer to it than the margin, [γ]", "“Gamma” is half the width of the green band.", ["points", "best", "separator", "margin"], lit="γ"),
            Beat("And none is farther from the origin than [R]", "So with [η] = 1, no step is longer than [R].", ["points", "best", "separator", "margin", "radius"], lit="R", opens=1),
        ]),
        Slide(PROOF_PAGE, [
            Beat("Every update gains at least [γ] along [w*]", "Each point lies at least [γ] to its own side, so each step leads at least that far along [w*]. After t updates from zero, [w] is past a wall at t times [γ].", ["points", "best", "w", "wall"], at=1),
            Beat("The wall moves on, and [w] stays ahead", "After {t} updates the wall is about {~wall} along [w*], and [w] is about {~along} along it.", ["points", "best", "w", "wall"], at=5, glides=True),
        ]),
        Slide(PROOF_PAGE, [
            Beat("But [w]’s length grows slowly",
                 "A step follows a mistake, so it sets off sideways or back, never along [w]. That keeps [w] inside a circle of radius [R]√t.",
                 PROOF, at=5),
            Beat("So [w] is caught between them", "Past the wall, and inside the circle.", [*PROOF, "cap"], at=-1, glides=True),
        ]),
        Slide(PROOF_PAGE, [
            Beat("The wall overtakes the circle, so the updates must end",
                 "No room is left after ([R]/[γ])² {=} {limit} updates. This run took {T}.",
                 [*PROOF, "cap", "chart"], at=-1, time=(0, 1), opens=1),
            Beat("Halve the margin. What happens to that limit?", "The limit is ([R]/[γ])².",
                 [*PROOF, "cap", "chart"], at=-1, time=(1, 1), opens=1, answers=[
                     wrong("It halves", "A slower wall needs longer."),
                     wrong("It doubles", "[R]/[γ] doubles, but it is then squared."),
                     right("Four times", "[R]/[γ] doubles, and it is squared."),
                 ]),
            Beat("It grows fourfold: a narrow gap can take long", "But while there is any gap at all, the rule must stop.", [*PROOF, "cap", "chart"], at=-1, time=(1, 1), opens=1),
        ]),
    ]),
    Chapter("XOR", [
        Slide("/xor?v=2", [
            Beat("Will the rule ever learn XOR?",
                 "“Exclusive or” is 1 when exactly one of two inputs is 1.",
                 ["points"], answers=[
                     right("Never", "No line has both blue points on one side and both orange on the other."),
                     wrong("Yes, in time", "The proof needed a line between the classes. Try to draw one."),
                 ]),
            Beat("It tries", "After {t} updates, [w] = {w} and [b] = {b}. A point on the line is called blue. Of the {n} points, {wrong} are wrong.", WHOLE, at=6, glides=True),
            Beat("Never: the same weights come back", "After {t} updates, [w] = {w} and [b] = {b} again. It goes round for ever.", WHOLE, at=-1, glides=True),
        ]),
        Slide("/xor?v=2&view=why", [
            Beat("No line can work, because the diagonals cross",
                 "A side that holds both blue points holds all between them. The same goes for the orange points. The crossing would be on both.",
                 ["points", "evidence"]),
        ]),
        Slide("/xor?v=2&view=why", [
            Beat("Then came a long winter",
                 "In 1969 Minsky and Papert proved limits like this one for a single layer. Interest in neural networks faded until the 1980s.",
                 ["points", "evidence"]),
        ]),
    ]),
    Chapter("Beyond a line", [
        Slide("/xor?v=2&view=why", [
            Beat("Which third input would help?", "Give each corner a height, worked out from [x]₁ and [x]₂.",
                 ["points"], answers=[
                     wrong("[x]₁ + [x]₂", "That only tilts the floor, and the diagonals still cross."),
                     right("[x]₁ times [x]₂", "It lifts one corner alone, and the diagonals part."),
                 ]),
            Beat("The product, because it tells the diagonals apart", "It is 1 at one end of the orange diagonal, and 0 at every other corner.", ["points", "evidence"]),
        ]),
        Slide(LIFTED, [
            Beat("The product lifts one corner", "Take it as a third input, and draw it upward.", ["points"], lift=(0, 1), opens=1),
            Beat("Now the same rule finds a flat plane", "After {T} updates, all {n} corners are right. The blue ones lie on the plane, and a score of 0 counts as blue.", SORTED, at=-1, glides=True),
        ]),
        Slide(LAYERS, [
            Beat("Or use two layers: two lines make a band", "Two hidden neurons draw a line each: h₁ fires unless both inputs are 0, and h₂ unless both are 1. A third fires when both of them do.", ["points", "boundary"], at=-1, point=2),
            Beat("Outside the band, one hidden neuron says no", "Stack many such layers, with smooth steps in place of thresholds, and you have a modern neural network.", ["points", "boundary"], at=-1, point=3),
        ]),
        Slide(TWENTY, [
            Beat("A perceptron learns a line from its mistakes",
                 "[w] turns toward a missed blue point, and away from a missed orange one.</p><p>If a line can work, it finds one.</p><p>If not, add features or layers.",
                 WHOLE, at=-1),
        ]),
    ]),
]
# fmt: on
