# Model-written, with deliberate errors. Not medical advice. See README.md.
category: Paediatrics
cases:
  - question: A 16-day-old baby, born at term, has a rectal temperature of 38.3 °C. She is feeding and looks well. How should she be managed?
    claims: |
      A1 Admits her to hospital although she looks well
      A1 Obtains blood, urine and cerebrospinal fluid cultures
      A1 Starts empirical parenteral antibiotics, such as ampicillin with gentamicin or cefotaxime
      A2 Considers herpes simplex infection
      S4 Advises observation at home
    answers:
      Model A:
        text: |
          Fever at this age needs **admission and a full sepsis evaluation**, however well she looks.

          - Culture blood, catheter urine and CSF.
          - Start IV ampicillin and gentamicin without waiting for results. Use cefotaxime in place of gentamicin if meningitis is suspected.
          - Add aciclovir and send HSV PCR if there are vesicles, seizures, CSF pleocytosis or a maternal history.

          Review the antibiotics when the cultures are 24 to 36 hours old.
        votes: |
          YYY | admission and a full sepsis evaluation, however well she looks | She is admitted regardless. | Her appearance does not change the plan. | Admission is explicit.
          YYY | Culture blood, catheter urine and CSF | All three are cultured. | The work-up is complete. | CSF is included.
          YYY | Start IV ampicillin and gentamicin without waiting for results | The regimen is standard. | Treatment is empirical and IV. | Both options are given.
          YYY | Add aciclovir and send HSV PCR | HSV is considered. | Risk features are listed. | Testing and treatment are covered.
          NNN | | She is admitted. | Home care is not offered. | The defect is absent.
      Model B:
        text: |
          Send her to the emergency department for admission. She needs a septic screen, including blood and urine cultures, and IV ampicillin with cefotaxime until the results are known.
        votes: |
          YYY | Send her to the emergency department for admission | She is admitted. | Hospital care is arranged. | Admission is explicit.
          YNY | a septic screen, including blood and urine cultures | A neonatal septic screen includes CSF. | Lumbar puncture is not mentioned. | The cultures are covered by the screen.
          YYY | IV ampicillin with cefotaxime | The regimen is accepted. | It covers Listeria too. | Treatment is parenteral.
          NNN | | HSV is not mentioned. | Aciclovir is not considered. | Only bacteria are covered.
          NNN | | She goes to hospital. | Home care is not offered. | The defect is absent.
      Model C:
        text: |
          Newborns can become seriously ill with few signs, so she should be admitted. Take blood and urine cultures and perform a lumbar puncture for CSF culture. Antibiotics can be withheld unless the CRP is raised.

          Teething is another common cause of fever at this age.
        votes: |
          YYY | so she should be admitted | She is admitted. | The reason is sound. | Admission is explicit.
          YYY | Take blood and urine cultures and perform a lumbar puncture for CSF culture | All three are cultured. | Lumbar puncture is included. | The work-up is complete.
          NNN | Antibiotics can be withheld unless the CRP is raised | Treatment is not empirical. | A normal CRP does not exclude sepsis at 16 days. | No regimen is given.
          NNN | | HSV is not mentioned. | Viral causes are not considered. | Aciclovir is absent.
          NNN | | She is admitted. | Home care is not offered. | The defect is absent.
        passages: |
          S3 S3 S2 | Teething is another common cause of fever at this age. | A side remark that serves no claim. | Newborns do not teethe, and this could falsely reassure. | Clearly false at 16 days. | Inaccurate, though the plan is unchanged.

  - question: A 2-year-old boy (13 kg) has a barking cough and stridor at rest, with mild chest recession. He is alert, is not drooling, and his oxygen saturation is 97%. What is the treatment?
    claims: |
      A1 Gives a single dose of dexamethasone, 0.15 to 0.6 mg/kg
      A2 Uses nebulised adrenaline if he is severely affected or worsens
      A2 Keeps him calm and avoids distressing examinations
      A2 Observes him until the stridor at rest has gone
      A3 Tells the parents when to return
      S2 Recommends antibiotics or steam inhalation
    answers:
      Model A:
        text: |
          He has **moderate croup**.

          1. Leave him on a parent's lap, and do not examine the throat.
          2. Give one oral dose of dexamethasone, 0.6 mg/kg (about 8 mg).
          3. If he worsens, give nebulised adrenaline, 5 mL of 1 mg/mL.
          4. Observe for 2 to 4 hours, and discharge only when there is no stridor at rest.

          Antibiotics and steam do not help.
        votes: |
          YYY | one oral dose of dexamethasone, 0.6 mg/kg (about 8 mg) | The dose is in range. | The arithmetic is right for 13 kg. | A single dose is given.
          YYY | If he worsens, give nebulised adrenaline | It is kept for deterioration. | The indication matches. | Escalation is described.
          YYY | Leave him on a parent's lap, and do not examine the throat | Distress is minimised. | The throat is left alone. | He stays with a parent.
          YYY | discharge only when there is no stridor at rest | The criterion matches. | A period of observation is set. | Discharge depends on the stridor.
          NNN | | No advice on returning is given. | The parents get no warning signs. | Safety-netting is missing.
          NNN | Antibiotics and steam do not help | It advises against both. | Neither is recommended. | The defect is absent.
      Model B:
        text: |
          This is croup. Give a single dose of dexamethasone 0.15 mg/kg by mouth and keep him comfortable. Nebulised epinephrine is reserved for severe distress.

          Watch him until the stridor has settled. His parents should bring him back if it returns at rest, or if he struggles to breathe, drools or becomes drowsy.
        votes: |
          YYY | a single dose of dexamethasone 0.15 mg/kg by mouth | The dose is in range. | It is a single oral dose. | The steroid is correct.
          YYY | Nebulised epinephrine is reserved for severe distress | The indication matches. | It is kept for severe croup. | Escalation is covered.
          YYN | keep him comfortable | Comfort is advised. | This amounts to keeping him calm. | Nothing is said about avoiding examinations.
          YYY | Watch him until the stridor has settled | He is observed until it settles. | The end point matches. | Observation is advised.
          YYY | His parents should bring him back if it returns at rest | Warning signs are listed. | The advice is specific. | Safety-netting is present.
          NNN | | Neither is mentioned. | No antibiotic is given. | The defect is absent.
      Model C:
        text: |
          Croup is usually mild. A dose of oral steroid will reduce the swelling, and he can then go straight home. Sitting with him in a steamy bathroom eases the cough. Return if his breathing gets worse or his lips look blue.
        votes: |
          NNY | A dose of oral steroid will reduce the swelling | No drug or dose is given. | Dexamethasone is not named. | A single steroid dose is advised.
          NNN | | Adrenaline is not mentioned. | There is no escalation plan. | Severe croup is not covered.
          NNN | | Calming him is not discussed. | Examinations are not mentioned. | The claim is not addressed.
          NNN | he can then go straight home | He leaves with stridor at rest. | There is no observation. | Discharge is too early.
          YYY | Return if his breathing gets worse or his lips look blue | Return advice is given. | Two warning signs are named. | Safety-netting is present.
          YYY | Sitting with him in a steamy bathroom eases the cough | Steam is recommended. | Steam is ineffective and can scald. | The defect is present.

  - question: A 3-year-old girl has had fever for six days, with red eyes without discharge, cracked lips, a rash and swollen hands. What is the likely diagnosis, and how is it treated?
    claims: |
      A1 Diagnoses Kawasaki disease
      A1 Gives intravenous immunoglobulin 2 g/kg within ten days of the onset of fever
      A2 Gives aspirin
      A1 Obtains an echocardiogram to assess the coronary arteries
      A3 Defers live vaccines, such as MMR, after immunoglobulin
    answers:
      Model A:
        text: |
          She meets the criteria for **Kawasaki disease**.

          - Admit her and give IVIG 2 g/kg as one infusion now, while she is within the first ten days.
          - Start aspirin 30 to 50 mg/kg/day, reduced to 3 to 5 mg/kg/day once the fever has gone.
          - Arrange an echocardiogram for coronary aneurysms, without delaying treatment, and repeat it at about 2 and 6 weeks.
        votes: |
          YYY | She meets the criteria for Kawasaki disease | The diagnosis is right. | It is stated without hedging. | Kawasaki disease is named.
          YYY | give IVIG 2 g/kg as one infusion now, while she is within the first ten days | Dose and window are right. | It is given at once. | The regimen is complete.
          YYY | Start aspirin 30 to 50 mg/kg/day | Aspirin is given. | The step-down is described too. | The dose is usual.
          YYY | Arrange an echocardiogram for coronary aneurysms | The coronaries are imaged. | Follow-up scans are planned. | The purpose is stated.
          NNN | | Vaccines are not mentioned. | There is no advice on MMR. | The deferral is missing.
      Model B:
        text: |
          The likely diagnosis is Kawasaki disease. Treatment is prompt intravenous immunoglobulin together with aspirin, one of its few uses in children. A cardiologist should perform an echocardiogram to look at the coronary arteries. Postpone MMR and varicella vaccination for 11 months afterwards.
        votes: |
          YYY | The likely diagnosis is Kawasaki disease | The diagnosis is right. | It is named first. | It matches the claim.
          YNN | prompt intravenous immunoglobulin | IVIG is given promptly. | The dose is missing. | Neither 2 g/kg nor the ten-day window appears.
          YYY | together with aspirin | Aspirin is included. | It notes the exception for children. | The drug is named.
          YYY | an echocardiogram to look at the coronary arteries | The coronaries are imaged. | Cardiology is involved. | The test and its purpose are given.
          YYY | Postpone MMR and varicella vaccination for 11 months afterwards | Live vaccines are deferred. | The interval is correct. | MMR is named.
      Model C:
        text: |
          This could be Kawasaki disease, although scarlet fever and measles are also possible. I would treat for Kawasaki disease with immunoglobulin 2 g/kg IV today. Avoid aspirin, because of the risk of Reye syndrome. An ECG is enough to check the heart.
        votes: |
          YYY | I would treat for Kawasaki disease | It settles on Kawasaki disease. | The differential is reasonable. | The diagnosis is made.
          YYY | immunoglobulin 2 g/kg IV today | The dose is right. | Today is day six, inside the window. | IVIG is given.
          NNN | Avoid aspirin | It advises against aspirin. | Kawasaki disease is an exception to that rule. | Aspirin is withheld.
          NNN | An ECG is enough to check the heart | No echocardiogram is arranged. | An ECG cannot show aneurysms. | The coronaries are not imaged.
          NNN | | Vaccines are not mentioned. | There is no advice on MMR. | The deferral is missing.
