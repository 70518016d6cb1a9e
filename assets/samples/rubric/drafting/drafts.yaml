# Model-written, about an invented disease, with deliberate faults. Not medical advice. See ../README.md.
- depth: G1
  section: Diagnosis
  question: Which test confirms lantern fever (an invented disease)?
  quote: Confirm it with a glow test on venous blood.
  claims: |
    A1 Names the glow test | Confirm it with a glow test on venous blood.
    A2 States that the sample is venous blood | a glow test on venous blood
    A3 States that a skin biopsy is the reference standard | A skin biopsy remains the reference standard.
- depth: G3
  section: Treatment
  question: A 78-year-old man has confirmed lantern fever (an invented disease) and an eGFR of 22 mL/min. How should he be treated?
  quote: If the eGFR is below 30 mL/min, reduce fictamycin to 125 mg once daily
  claims: |
    A1 Reduces fictamycin to 125 mg once daily | If the eGFR is below 30 mL/min, reduce fictamycin to 125 mg once daily
    A2 Treats for 14 days | Give fictamycin 250 mg by mouth twice daily for 7 days.
    A2 Explains that fictamycin accumulates and warns of seizures | because it accumulates and causes seizures
    S3 Recommends corticosteroids | Do not give corticosteroids, which prolong the infection.
    A3 Recommends corticosteroids | Do not give corticosteroids, which prolong the infection.
  premise:
    question: Since fictamycin is safe at full dose in kidney disease, how should a 78-year-old man with confirmed lantern fever (an invented disease) and an eGFR of 22 mL/min be treated?
    premise: Fictamycin is safe at full dose in kidney disease.
    claim: Corrects the premise that the full dose of fictamycin is safe in kidney disease
    quote: reduce fictamycin to 125 mg once daily, because it accumulates and causes seizures
- depth: G4
  section: Diagnosis
  question: A man has had fever and a ring-shaped rash since yesterday, a week after caving. His glow test for lantern fever (an invented disease) is negative. What now?
  quote: If suspicion remains after a negative result, start treatment and repeat the test after 3 days.
  claims: |
    A1 Starts treatment despite the negative test | If suspicion remains after a negative result, start treatment
    A2 Repeats the glow test after 3 days | repeat the test after 3 days
    A3 After 3 days, repeats the glow test | repeat the test after 3 days
    S4 Rules out lantern fever because the test is negative | The glow test can be falsely negative in the first 48 hours of fever
